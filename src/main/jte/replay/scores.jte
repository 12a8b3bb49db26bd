@import dev.precedent.replay.*
@param java.util.List<Scores> columns
<div class="scroll"><table>
  <tr><th>Share <small>with its 95% interval</small></th>@for(var scores : columns)<th scope="col">${scores.name()}</th>@endfor</tr>
  @for(var measure : Measure.values())
  @if(columns.stream().anyMatch(scores -> scores.get(measure).total() > 0))
  <tr>
    <td>${measure.label()}</td>
    @for(var scores : columns)
    !{var share = scores.get(measure);}
    <td><b>${share.figure()}</b>@if(share.total() > 0)<small>${share.interval()}; ${share.count()} of ${share.total()}</small>@endif</td>
    @endfor
  </tr>
  @endif
  @endfor
</table></div>
