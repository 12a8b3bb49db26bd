@import dev.precedent.console.*
@import dev.precedent.callback.*
@param View view
@param CallbackPages.Detail page
!{var callback = page.callback(); var progress = callback.progress(); boolean undecided = callback.stage() == Callback.Stage.OPEN || callback.stage() == Callback.Stage.PROPOSED;}
@template.console.layout(view = view, title = "Call back " + callback.customer().name(), content = @`
<div class="title">
  <div><h1>Call back <a href="${Show.customer(callback.customer().id())}">${callback.customer().name()}</a></h1>
  <p class="quiet"><span class="tag ${Show.id(callback.stage())}" id="state">${Show.word(callback.stage())}</span>
    @if(progress.result() != null) <span class="tag ${Show.id(progress.result().kind())}">${Show.word(progress.result().kind())}</span>@endif
    ${Show.release(callback.release())} · priority ${Show.number(callback.priority().score())}${progress.task() == null ? "" : " · task " + progress.task()}${progress.result() == null || progress.result().note() == null ? "" : " · “" + progress.result().note() + "”"}</p></div>
  @if(view.canWork() && callback.isCallable())
  <form class="row" method="post" action="/conversations">@template.console.csrf(view = view, back = true)<input type="hidden" name="callback" value="${callback.id()}">
    @if(page.dialler())<button formaction="/callbacks/${callback.id()}/dial">Call through the dialler</button>@endif<button class="primary">Call now</button></form>
  @endif
</div>
@if(progress.withdrawal() != null)<p class="message warning">${progress.withdrawal()}</p>@endif
<div class="halves">
  <div>
  <section class="card"><h2>Why this customer</h2><ul class="items">
    @for(var grounds : page.shown().evidence())
    <li><a class="key" href="${Show.ticket(grounds.ticket())}">${grounds.ticket()}</a> ${grounds.complaint()}
      <small>${Show.basis(grounds)}: ${grounds.fixText()}</small>
      @if(view.canWork() && undecided && page.shown().callback().proposed().contains(grounds.ticket()))
      <form class="row" method="post" action="/callbacks/decide">@template.console.csrf(view = view, back = true)<input type="hidden" name="id" value="${callback.id()}"><input type="hidden" name="ticket" value="${grounds.ticket()}">
        <button name="approve" value="true">Same problem: approve</button><button name="approve" value="false">Reject</button></form>
      @endif</li>
    @endfor
  </ul></section>
  @if(view.canWork() && (callback.stage() == Callback.Stage.OPEN || callback.stage() == Callback.Stage.DONE))
  <form class="card stack" method="post" action="/callbacks/${callback.id()}/result"><h2>Reached them another way?</h2>
    @template.console.csrf(view = view, back = true)
    <fieldset><legend>Result</legend>@for(var kind : CallResult.Kind.values())<label class="check"><input type="radio" name="result" value="${Show.id(kind)}" required> ${Show.word(kind)}</label>@endfor</fieldset>
    <label>What they said <input name="note" maxlength="2000" placeholder="Optional"></label>
    <div><button>Record the result</button></div>
  </form>
  @endif
  </div>
  <section class="card"><h2>${progress.task() == null ? "What its task would say" : "Its task"}</h2>@for(var line : page.shown().text().lines().toList())<p class="text">${line}</p>@endfor</section>
</div>
`)
