@import dev.precedent.console.*
@import dev.precedent.common.*
@import dev.precedent.memory.Memory
@import dev.precedent.ticket.Citation
@param View view
@param CustomerPages.Profile page
!{var customer = page.customer();}
@template.console.layout(view = view, title = customer.name(), content = @`
<div class="title"><h1>${customer.name()}</h1>
  @if(view.canWork())
  <form class="row" method="post" action="/conversations">@template.console.csrf(view = view)<input type="hidden" name="customer" value="${customer.id()}">
    <button name="mode" value="sales">Sales conversation</button><button class="primary" name="mode" value="support">Support conversation</button></form>
  @endif
</div>
<div class="split">
  <div>
    <section class="card" id="brief"><h2>Brief</h2><ul class="items">
      @for(var line : page.brief().lines())<li class="${Show.id(line.part())}">@template.console.line(line = line.line(), keys = line.tickets().stream().map(Citation::key).toList())</li>@endfor
    </ul></section>
    <section class="card" id="timeline">
      <div class="title"><h2>Timeline</h2>
        <nav class="tabs" aria-label="Kinds of memory"><a href="${Show.customer(customer.id())}#timeline" aria-current="${page.type() == null ? "page" : "false"}">All</a>
        @for(var type : java.util.List.of(Memory.Type.FACT, Memory.Type.EXPERIENCE, Memory.Type.PROMISE, Memory.Type.POLICY, Memory.Type.TURN))<a href="${Show.customer(customer.id())}&amp;type=${Show.id(type)}#timeline" aria-current="${page.type() == type ? "page" : "false"}">${Show.word(type)}</a>@endfor</nav></div>
      <ul class="items">@for(var found : page.timeline().items())@template.console.memory(view = view, found = found)@else<li class="quiet">Nothing of this kind is remembered.</li>@endfor</ul>
      @template.console.pager(view = view, slice = page.timeline())
    </section>
  </div>
  <div>
    @template.console.chart(chart = page.frustration())
    <section class="card" id="promises"><h2>Open promises</h2><ul class="items">
      @for(var found : page.promises())
      !{var due = found.memory().details().due();}
      <li>${found.memory().text()} <small>${due == null ? "No date" : "Due " + Times.day(due)} · @template.console.sources(names = java.util.List.of(found.memory().source().name()))</small>
        @if(view.canWork())<form method="post" action="/memories/${found.memory().id()}/correct">@template.console.csrf(view = view, back = true)<button class="plain" name="kept" value="true">Mark as kept</button></form>@endif</li>
      @else<li class="quiet">Neither side owes the other anything.</li>
      @endfor
    </ul></section>
    @if(!page.callbacks().isEmpty())
    <section class="card"><h2>Callbacks</h2><ul class="items">
      @for(var callback : page.callbacks())<li><span class="tag ${Show.id(callback.stage())}">${Show.word(callback.stage())}</span> <a href="/callbacks/${callback.id()}">${Show.release(callback.release())}</a></li>@endfor
    </ul></section>
    @endif
    @if(view.isAdmin())
    <section class="card"><details><summary>Erase this customer</summary>
      <p>This removes their tickets, memories, conversations and callbacks from Precedent, and their words from its notes. It cannot be undone.</p>
      <form class="row" method="post" action="/customer/erase">@template.console.csrf(view = view)<input type="hidden" name="id" value="${customer.id()}">
        <label>Type their name to confirm<input name="name" required autocomplete="off"></label>
        <button>Erase for good</button></form>
    </details></section>
    @endif
  </div>
</div>
`)
