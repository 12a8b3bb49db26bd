@import dev.precedent.console.*
@import dev.precedent.conversation.*
@import dev.precedent.callback.CallResult
@param View view
@param ConversationPages.Talk page
!{var talk = page.conversation(); var ending = talk.ending(); var callback = page.callback(); String home = "/conversations/" + talk.id(); boolean sales = talk.mode() == Conversation.Purpose.SALES;}
@template.console.layout(view = view, title = talk.mode().title() + " with " + talk.customer().name(), live = page.learning(), content = @`
<div class="title"><div><h1>${talk.mode().title()} with <a href="${Show.customer(talk.customer().id())}">${talk.customer().name()}</a></h1>
  <p class="quiet">${Show.time(talk.started())} · ${talk.memory() ? "Memory on" : "Memory off: nothing is recalled, and nothing is learned"}@if(callback != null) · <a href="/callbacks/${callback.id()}">Callback for ${callback.release()}</a> <span class="tag ${Show.id(callback.stage())}">${Show.word(callback.stage())}</span>@endif
  @if(ending != null && ending.result() != null) <span class="tag ${Show.id(ending.result())}">${Show.word(ending.result())}</span>@endif
  @if(ending != null && ending.deal() != null) <span class="tag">${Show.word(ending.deal())}</span>@endif</p></div></div>
@if(callback != null && callback.progress().withdrawal() != null)<p class="message warning">Do not say that it is fixed. ${callback.progress().withdrawal()}</p>@endif
<div class="split">
<div>
  @if(ending == null && !page.assistant())
  <section class="card" id="points" data-swap><h2>Talking points</h2><ol>@for(var point : page.briefing().talkingPoints(talk.mode()))<li>${point}</li>@endfor</ol></section>
  @endif
  <section class="card"><h2>Transcript</h2>
    <ol class="turns" id="turns" data-swap>
      @for(var turn : talk.turns())
      <li class="${Show.id(turn.speaker())}"><small>${turn.speaker() == Utterance.Speaker.CUSTOMER ? talk.customer().name() : turn.speaker() == Utterance.Speaker.ASSISTANT ? "Assistant" : turn.by()}${turn.isHeard() ? "" : " · internal note"}</small><p class="text">${turn.text()}</p></li>
      @endfor
    </ol>
    @if(ending == null && view.canWork())
    <form class="stack" id="say" method="post" action="${home}/turns">
      @template.console.csrf(view = view)
      <fieldset><legend class="hidden">Who speaks</legend>
        <label class="check"><input type="radio" name="speaker" value="customer" checked="${page.assistant()}"> The customer says</label>
        <label class="check"><input type="radio" name="speaker" value="agent"> I say</label>
        <label class="check"><input type="radio" name="speaker" value="note" checked="${!page.assistant()}"> Internal note</label>
      </fieldset>
      <textarea name="text" rows="2" maxlength="${Utterance.LONGEST}" required aria-label="Words" placeholder="Ctrl+Enter sends" autofocus></textarea>
      <div class="row"><button class="primary" id="send">${page.assistant() ? "Send" : "Add"}</button>
        @if(page.notice() != null)<button type="button" id="talk" data-home="${home}" data-noticed="${String.valueOf(talk.noticeGiven() != null)}" aria-pressed="false">Talk</button>@endif
        <small id="progress" role="status"></small></div>
      <div class="row ending">
        @if(callback != null)<label>Result <select name="result"><option value="">As the transcript says</option>@for(var kind : CallResult.Kind.values())<option value="${Show.id(kind)}">${Show.word(kind)}</option>@endfor</select></label>@endif
        @if(sales)<label>The deal <select name="deal"><option value="">Not known yet</option>@for(var deal : Conversation.Deal.values())<option value="${Show.id(deal)}">${Show.word(deal)}</option>@endfor</select></label>@endif
        <button formaction="${home}/end" formnovalidate>End the conversation</button>
      </div>
    </form>
    @if(page.notice() != null)
    <dialog id="notice" aria-labelledby="notice-title"><form method="dialog" class="stack"><h2 id="notice-title">Before the microphone opens</h2><p>${page.notice()}</p>
      <div class="row"><button class="primary" value="agreed">Play the notice and talk</button><button value="">Cancel</button></div></form></dialog>
    @endif
    @elseif(ending != null && sales && view.canWork())
    <form class="row ending" method="post" action="${home}/end">@template.console.csrf(view = view)
      <label>What became of the deal <select name="deal">@for(var deal : Conversation.Deal.values())<option value="${Show.id(deal)}" selected="${deal == ending.deal()}">${Show.word(deal)}</option>@endfor</select></label><button>Save</button></form>
    @elseif(talk.turns().isEmpty())<p class="quiet">Nothing was said.</p>
    @endif
  </section>
  @if(talk.isRemembered())
  <section class="card" id="learned"><h2>Learned from it</h2><ul class="items">
    @for(var found : page.learned())@template.console.memory(view = view, found = found)@else<li class="quiet">${page.learning() ? "It is being read." : "Nothing beyond its turns."}</li>@endfor
    @for(var theme : page.themes())<li><span class="tag">Theme</span> ${theme.label()}</li>@endfor
  </ul></section>
  @endif
</div>
<aside class="card" id="recalled" data-swap><h2>${ending == null ? "Recalled" : "What memory holds now"}</h2>
  @for(var kind : Briefing.Kind.values())
  !{var items = page.briefing().of(kind);}
  @if(!items.isEmpty())
  <h3>${kind.title()}@if(items.stream().allMatch(Briefing.Item::internal)) <span class="tag proposed">For you only</span>@endif</h3>
  <ul class="items small">@for(var item : items)<li class="${kind == Briefing.Kind.CONFLICT ? "conflict" : ""}">${item.text()} @if(kind != Briefing.Kind.BRIEF)@template.console.sources(names = item.sources())@endif</li>@endfor</ul>
  @endif
  @endfor
  @if(page.briefing().items().isEmpty())<p class="quiet">Nothing, since memory is off.</p>@endif
</aside>
</div>
`)
