@import dev.precedent.console.*
@param Chart chart
<section class="card chart">
  <h2>${chart.title()}</h2>
  @if(chart.isEmpty())
  <p class="quiet none">${chart.empty()}</p>
  @else
  <p class="headline">${chart.headline()}</p>
  <svg viewBox="0 -16 ${Chart.WIDTH} ${Chart.HEIGHT + 34}" role="img" aria-label="${chart.title()}: ${chart.headline()}">
    <line x1="0" x2="${Chart.WIDTH}" y1="0" y2="0" class="grid"/><line x1="0" x2="${Chart.WIDTH}" y1="${Chart.HEIGHT}" y2="${Chart.HEIGHT}"/>
    <text x="0" y="-5">${Show.number(chart.highest())}</text>
    @for(int at = 0; at < chart.bars().size(); at++)
    !{var bar = chart.bars().get(at);}
    @for(int part = 0; part < bar.values().size(); part++)
    @if(bar.values().get(part) > 0)
    <rect class="s${part}" x="${(at + 0.12) * chart.step()}" width="${0.76 * chart.step()}" y="${chart.top(bar, part)}" height="${chart.height(bar.values().get(part))}" rx="1.5"><title>${bar.label()}: ${chart.series().get(part)} ${Show.number(bar.values().get(part))}</title></rect>
    @endif
    @endfor
    @endfor
    <text x="0" y="${Chart.HEIGHT + 15}">${chart.bars().get(0).label()}</text>
    @if(chart.bars().size() > 2)<text x="${chart.bars().size() * chart.step()}" y="${Chart.HEIGHT + 15}" text-anchor="end">${chart.bars().get(chart.bars().size() - 1).label()}</text>@endif
  </svg>
  <p class="legend">@for(int part = 0; part < chart.series().size(); part++)<span class="s${part}">${chart.series().get(part)}</span>@endfor</p>
  @endif
</section>
