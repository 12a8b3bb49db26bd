@import dev.precedent.console.*
@import dev.precedent.common.*
@import dev.precedent.callback.Callback
@param View view
@param CallbackPages.Queue page
!{boolean deciding = view.canWork() && (page.state() == Callback.Stage.PROPOSED || page.callbacks().items().stream().anyMatch(callback -> callback.stage() == Callback.Stage.OPEN && !callback.progress().sent())); String filter = "&release=" + Show.encoded(page.release());}
@template.console.layout(view = view, title = "Callbacks", live = page.matching(), content = @`
<div class="title"><div><h1>Callbacks</h1><p class="quiet">Customers whose complaint a release fixes, by frustration × account value.</p></div>
  <form class="row" action="/callbacks"><input type="hidden" name="state" value="${Show.id(page.state())}">
    <select name="release" aria-label="Release"><option value="">All releases</option>@for(var release : page.releases())<option value="${release.id()}" selected="${release.id().equals(page.release())}">${release.title()}</option>@endfor</select>
    <button>Show</button><a class="button" href="/callbacks.csv?state=${Show.id(page.state())}${filter}" download>Export as CSV</a></form></div>
<nav class="tabs" aria-label="States">
  @for(var stage : java.util.List.of(Callback.Stage.OPEN, Callback.Stage.PROPOSED, Callback.Stage.DONE, Callback.Stage.REJECTED, Callback.Stage.WITHDRAWN))
  <a href="/callbacks?state=${Show.id(stage)}${filter}" aria-current="${stage == page.state() ? "page" : "false"}">${Show.word(stage)} <small>${Show.number(page.counts().getOrDefault(stage, 0L))}</small></a>
  @endfor
</nav>
@if(page.matching())<p class="quiet" role="status">A release is being matched; this list follows.</p>@endif
<section class="card">
@if(page.callbacks().total() == 0)
@template.console.empty(title = "No " + Show.id(page.state()) + " callbacks", hint = page.state() == Callback.Stage.PROPOSED ? "A ticket that only reads like a fixed issue waits here for your approval." : page.releases().isEmpty() ? "They come from releases. Preview or publish one under Releases, or let your CI announce them." : "Nobody is in this state at present.")
@else
<form method="post" action="/callbacks/decide" id="decide">@template.console.csrf(view = view, back = true)</form>
<form method="post" action="/conversations" id="call">@template.console.csrf(view = view)</form>
@if(deciding)<div class="row bulk"><label class="check"><input type="checkbox" data-all="id"> All on this page</label>@if(page.state() != Callback.Stage.OPEN || view.mode() == dev.precedent.mode.Mode.LIVE)<button form="decide" name="approve" value="true">${page.state() == Callback.Stage.OPEN ? "Send ticked" : "Approve ticked"}</button>@endif<button form="decide" name="approve" value="false">Reject ticked</button></div>@endif
<table>
  <thead><tr>@if(deciding)<th><span class="hidden">Tick</span></th>@endif<th>Customer</th><th>Complaint</th><th>Priority</th><th><span class="hidden">Action</span></th></tr></thead>
  <tbody>
  @for(var callback : page.callbacks().items())
  !{var progress = callback.progress();}
  <tr>
    @if(deciding)<td class="tick"><input type="checkbox" form="decide" name="id" value="${callback.id()}" aria-label="${callback.customer().name()}"></td>@endif
    <td class="lead"><a href="/callbacks/${callback.id()}"><b>${callback.customer().name()}</b></a><small>${Show.release(callback.release())}${progress.due() == null || callback.stage() != Callback.Stage.OPEN ? "" : " · due " + Times.day(progress.due())}${callback.stage() == Callback.Stage.OPEN && !progress.sent() ? " · no task sent" : ""}${callback.stage() == Callback.Stage.OPEN && !callback.guesses().isEmpty() ? " · " + callback.guesses().size() + " more proposed" : ""}</small></td>
    <td>@for(var grounds : page.grounds().get(callback.id()))<p><a class="key" href="${Show.ticket(grounds.ticket())}">${grounds.ticket()}</a> ${Excerpt.of(grounds.complaint(), 110)}
      <small>${Show.basis(grounds)}${grounds.certain() ? "" : ": " + Excerpt.of(grounds.fixText(), 110)}</small></p>@endfor
      @if(callback.subjects().size() > 2)<small>and ${callback.subjects().size() - 2} more</small>@endif</td>
    <td class="why" data-label="Priority"><b>${Show.number(callback.priority().score())}</b><small>${Show.sentence(callback.priority().reasons())}</small></td>
    <td class="act">@if(progress.result() != null)<span class="tag ${Show.id(progress.result().kind())}">${Show.word(progress.result().kind())}</span> @endif
      @if(progress.withdrawal() != null)<small>${progress.withdrawal()}</small>@endif
      @if(view.canWork() && callback.isCallable())<button class="primary" form="call" name="callback" value="${callback.id()}">Call now</button>@endif</td>
  </tr>
  @endfor
  </tbody>
</table>
@template.console.pager(view = view, slice = page.callbacks())
@endif
</section>
`)
