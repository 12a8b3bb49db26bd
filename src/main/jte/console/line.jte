@import dev.precedent.console.*
@import dev.precedent.text.Line
@param Line line
@param java.util.List<String> keys
@for(var part : line.parts())@if(part.style() == Line.Style.STRONG)<b>${part.text()}</b>@elseif(keys.contains(part.text()))<a class="key" href="${Show.ticket(part.text())}">${part.text()}</a>@else${part.text()}@endif@endfor
