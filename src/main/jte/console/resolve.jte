@import dev.precedent.console.*
@import dev.precedent.ticket.Citation
@param View view
@param ResolvePages.Resolve page
!{var asked = page.asked(); var advice = page.advice(); var held = page.ticket();}
@template.console.layout(view = view, title = "Resolve", content = @`
<h1>Resolve</h1>
<form class="card stack" method="post" action="/resolve">
  @template.console.csrf(view = view)
  <label>A ticket's key, or the issue with its summary on the first line
    <textarea name="issue" rows="${held != null ? 1 : advice == null ? 5 : 3}" required autofocus="${advice == null}">${asked.issue()}</textarea></label>
  <div class="row">
    <label>Customer <input name="customer" value="${asked.customer()}" placeholder="Optional"></label>
    <label>Their version <input name="version" value="${asked.version()}" size="10" placeholder="Optional"></label>
    <label class="check"><input type="checkbox" name="compare" value="true" checked="${asked.compare()}"> Compare with memory off</label>
    <button class="primary">Recommend</button>
  </div>
</form>
@if(page.error() != null)<p class="message error" role="alert">${page.error()}</p>@endif
@if(advice == null)
@if(page.error() == null)@template.console.empty(title = "Has the desk seen this before?", hint = "You get the answers that solved similar tickets, and what failed, with a link to each. Ctrl+Enter sends the form.")@endif
@else
@if(held != null)<p class="subject"><a class="key" href="${Show.ticket(held.key())}">${held.key()}</a> <b>${held.ticket().summary()}</b>
  @if(held.ticket().customer() != null) · <a href="${Show.customer(held.ticket().customer().id())}">${held.ticket().customer().name()}</a>@endif</p>@endif
<div class="halves">
  !{var evidence = advice.evidence();}
  <div>
  @template.console.answers(advice = advice)
  @if(!page.outcomes().isEmpty())
  <section class="card" id="outcomes"><h2>Tried on this ticket</h2><ul class="items">
    @for(var tried : page.outcomes())<li><span class="tag ${Show.id(tried.outcome())}">${Show.word(tried.outcome())}</span> ${tried.action()}@if(tried.verification() != null)<small>“${tried.verification()}”</small>@endif</li>@endfor
  </ul></section>
  @endif
  @if(view.canWork())
  <form class="card stack" method="post" action="/resolve/outcome">
    <h2>Record what you did</h2>
    @template.console.csrf(view = view)
    @if(held != null)<input type="hidden" name="ticket" value="${held.key()}">@else
    <input type="hidden" name="issue" value="${asked.issue()}"><input type="hidden" name="customer" value="${asked.customer()}"><input type="hidden" name="version" value="${asked.version()}">
    @endif
    <label>Action <input name="action" list="actions" maxlength="2000" required value="${evidence.actions().isEmpty() ? "" : evidence.actions().get(0).action().replace('\n', ' ')}"></label>
    <datalist id="actions">@for(var fix : evidence.fixes())<option value="${fix.action().replace('\n', ' ')}"></option>@endfor</datalist>
    <fieldset><legend>Outcome</legend>
      <label class="check"><input type="radio" name="outcome" value="success" required> Worked</label>
      <label class="check"><input type="radio" name="outcome" value="partial"> Helped in part</label>
      <label class="check"><input type="radio" name="outcome" value="failure"> Failed</label>
    </fieldset>
    <label>How you know <input name="verification" maxlength="2000" placeholder="Such as: 100,000 rows exported in 34 s"></label>
    @if(held != null && !held.ticket().isPasted())<label class="check"><input type="checkbox" name="shared" value="true"> The assistant may name this action to the customer</label>@endif
    <div class="row"><button class="primary">Record the outcome</button>@if(held == null)<small>The pasted issue is kept with it, for agents only.</small>@endif</div>
  </form>
  @endif
  </div>
  <div>
  @template.console.recommendation(title = page.without() == null ? "Recommendation" : "With memory", advice = advice)
  @if(page.without() != null)@template.console.recommendation(title = "With memory off", advice = page.without())@endif
  </div>
</div>
@endif
`)
