@import dev.precedent.console.*
@import dev.precedent.common.*
@import dev.precedent.mailbox.Message
@param View view
@param ActivityPages.Listing page
@template.console.layout(view = view, title = "Activity", content = @`
@template.console.activityTabs(view = view, current = Show.id(page.state()))
<section class="card">
@if(page.items().isEmpty())
@template.console.empty(title = page.state() == Message.Stage.FAILED ? "Nothing has failed" : "Nothing here", hint = page.state() == Message.Stage.SHADOW ? "In shadow mode, each note and task that Precedent would write to Jira is kept here instead." : page.state() == Message.Stage.SENT ? "Once live, the latest of each note and task that was written to Jira stands here." : page.state() == Message.Stage.FAILED ? "A message that keeps failing is kept here with its cause, and can be tried again." : "Everything that has arrived has been handled.")
@else
<ul class="items">
@for(var item : page.items())
!{var message = item.message();}
<li><div class="title"><div><b>@if(item.link() == null)${item.title()}@else<a href="${item.link()}">${item.title()}</a>@endif</b><small>${Show.time(message.created())}${message.attempts() > 0 ? " · tried " + Plural.of(message.attempts(), "time") : ""}</small></div>
  @if(view.isAdmin() && message.stage() == Message.Stage.FAILED)<form class="row" method="post" action="/activity/${message.id()}/retry">@template.console.csrf(view = view, back = true)<button>Retry</button><button class="plain" formaction="/activity/${message.id()}/discard" data-confirm="Discard this message? It will never be handled.">Discard</button></form>@endif</div>
  @if(message.cause() != null)<p class="message error">${message.cause()}</p>@endif
  <details open="${message.mailbox().equals("notes")}"><summary>Text</summary><p class="text">${item.text()}</p></details></li>
@endfor
</ul>
@if(page.older() != null)<nav class="pager" aria-label="Pages"><a class="button" rel="next" href="${view.with("before", page.older())}">Older</a></nav>@endif
@endif
</section>
`)
