@import dev.precedent.console.*
@param View view
@param boolean back = false
<input type="hidden" name="_csrf" value="${view.csrf()}">@if(back)<input type="hidden" name="back" value="${view.here()}">@endif
