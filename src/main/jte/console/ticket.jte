@import dev.precedent.console.*
@import dev.precedent.common.*
@import dev.precedent.experience.Outcome
@import dev.precedent.ticket.*
@param View view
@param ResolvePages.TicketPage page
!{var ticket = page.shown();}
@template.console.layout(view = view, title = ticket.key(), content = @`
<div class="title">
  <div><h1>${ticket.restricted() ? "A ticket with a security level" : ticket.summary()}</h1>
  <p class="quiet">${ticket.key()} · ${Times.day(ticket.created())} · ${ticket.resolution() != null ? ticket.resolution() : Show.word(ticket.status())}${ticket.fixVersions().isEmpty() ? "" : " in " + String.join(", ", ticket.fixVersions())}
    @if(ticket.customer() != null && !ticket.restricted()) · <a href="${Show.customer(ticket.customer())}">${ticket.customerName()}</a>@endif
    @for(var tag : ticket.tags()) <span class="tag">${tag.label()}</span>@endfor</p></div>
  <div class="row">
    @if(page.ticket().inJira() && !view.jira().isEmpty())<a class="button" href="${view.jira()}/browse/${Show.encoded(ticket.key())}" target="_blank" rel="noopener">Open in Jira ↗</a>@endif
    <a class="button primary" href="/resolve?issue=${Show.encoded(ticket.key())}">Resolve</a>
  </div>
</div>
<div class="split">
  <section class="card"><h2>Thread</h2>
    @if(!ticket.description().isBlank())<p class="text">${Excerpt.head(ticket.description(), 20_000)}</p>@endif
    @for(var comment : ticket.comments())
    !{boolean internal = !comment.fromCustomer() && comment.visibility() != Comment.Visibility.PUBLIC;}
    <div class="comment ${internal ? "internal" : ""}" id="c${comment.id()}"><small>${comment.author()} · ${Show.time(comment.created())}${internal ? " · Internal" : ""}</small><p class="text">${Excerpt.head(comment.body(), 20_000)}</p></div>
    @endfor
    @if(ticket.description().isBlank() && ticket.comments().isEmpty())<p class="quiet">Precedent holds no text of it.</p>@endif
  </section>
  <div>
    <section class="card"><h2>What Precedent learned</h2>
      <ul class="items">
      @for(var found : ticket.experiences())
      !{var tried = found.experience();}
      <li><span class="tag ${Show.id(tried.outcome())}">${tried.isQuoted() && tried.outcome() == Outcome.UNKNOWN ? "Answered with" : Show.word(tried.outcome())}</span> <span class="text">${tried.action()}</span>
        <small>${tried.verification() == null ? "" : "“" + tried.verification() + "” · "}${Show.word(tried.source())}${tried.by() == null ? "" : ", by " + tried.by()}${found.inheritedFrom() == null ? "" : ", from " + found.inheritedFrom()}@if(tried.commentId() != null && found.inheritedFrom() == null) · <a href="#c${tried.commentId()}">comment</a>@endif</small>
        @if(view.canWork() && tried.isAttempt())<form method="post" action="/memories/${found.id()}/retire">@template.console.csrf(view = view, back = true)<button class="plain">Retire</button></form>@endif</li>
      @else
      <li class="quiet">No answer or outcome yet.</li>
      @endfor
      </ul>
    </section>
    @if(ticket.note() != null)<section class="card internal"><h2>Its internal note</h2><p class="text">${ticket.note()}</p>
      @if(view.canWork())<form method="post" action="/ticket/unhelpful">@template.console.csrf(view = view)<input type="hidden" name="key" value="${ticket.key()}"><button>This note was no help</button></form>@endif</section>@endif
    @if(!ticket.links().isEmpty())<section class="card"><h2>Links</h2><ul class="items">@for(var link : ticket.links())<li><a class="key" href="${Show.ticket(link.from())}">${link.from()}</a> ${Show.id(link.kind()).replace('_', ' ')} <a class="key" href="${Show.ticket(link.to())}">${link.to()}</a></li>@endfor</ul></section>@endif
  </div>
</div>
`)
