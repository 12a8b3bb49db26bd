@import dev.precedent.console.*
@param java.util.List<String> names
<span class="sources">@for(var name : names)@if(Show.isKey(name))<a href="${Show.ticket(name)}">${name}</a> @else<span>${name}</span> @endif@endfor</span>
