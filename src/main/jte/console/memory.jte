@import dev.precedent.console.*
@import dev.precedent.common.*
@import dev.precedent.memory.*
@param View view
@param Remembered found
!{var memory = found.memory(); var type = memory.type();}
<li class="${found.retired() ? "retired" : ""}">
  <span class="tag ${memory.details().outcome() == null ? "" : Show.id(memory.details().outcome())}">${Show.word(type)}</span> <span class="words">${memory.text()}</span>
  <small>${Times.day(memory.at())} · @template.console.sources(names = java.util.List.of(memory.source().name()))${memory.internal() ? "· Internal" : ""}${found.retired() ? " · Retired" : ""}${found.history().lastCorrection().map(last -> " · Corrected by " + last.by()).orElse("")}${memory.details().due() == null ? "" : " · Due " + Times.day(memory.details().due())}${Boolean.TRUE.equals(memory.details().kept()) ? " · Kept" : ""}</small>
  @if(view.canWork() && found.retired())
  <form method="post" action="/memories/${memory.id()}/restore">@template.console.csrf(view = view, back = true)<button class="plain">Restore</button></form>
  @elseif(view.canWork())
  <details class="edit"><summary>Correct or retire</summary>
    <form class="stack" method="post" action="/memories/${memory.id()}/correct">
      @template.console.csrf(view = view, back = true)
      @if(type == Memory.Type.FRUSTRATION)
      <label>Level, from 1 to 5 <input type="number" name="level" min="1" max="5" value="${memory.details().level()}" required></label>
      @elseif(type == Memory.Type.EXPERIENCE)
      <label>The action, if it is wrong <input name="text" maxlength="2000"></label>
      <label>Outcome <select name="outcome">@for(var outcome : dev.precedent.experience.Outcome.values())<option value="${Show.id(outcome)}" selected="${outcome == memory.details().outcome()}">${Show.word(outcome)}</option>@endfor</select></label>
      @else
      <label>What is true <textarea name="text" rows="2" maxlength="2000" required>${memory.text()}</textarea></label>
      @endif
      @if(type == Memory.Type.EXPERIENCE || (!memory.internal() && type != Memory.Type.FRUSTRATION))<small>The customer may be told these words. Put remarks under Why.</small>@endif
      <label>Why <input name="reason" maxlength="2000" placeholder="Optional, and for agents only"></label>
      <div class="row"><button class="primary">Correct</button><button formaction="/memories/${memory.id()}/retire" formnovalidate>Retire</button></div>
    </form>
  </details>
  @endif
</li>
