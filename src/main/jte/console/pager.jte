@import dev.precedent.console.*
@param View view
@param Slice<?> slice
@if(slice.total() > slice.items().size())
<nav class="pager" aria-label="Pages">
  <span>${Show.number(slice.first())}–${Show.number(slice.last())} of ${Show.number(slice.total())}</span>
  @if(slice.number() > 1)<a class="button" rel="prev" href="${view.with("page", slice.number() - 1)}">Previous</a>@endif
  @if(slice.last() < slice.total())<a class="button" rel="next" href="${view.with("page", slice.number() + 1)}">Next</a>@endif
</nav>
@endif
