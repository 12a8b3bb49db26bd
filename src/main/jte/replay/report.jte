@import dev.precedent.replay.*
@param Report report
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Precedent: a replay of your history</title>
<style>
  body { font: 15px/1.5 system-ui, sans-serif; color: #1d2733; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
  h2 { margin-top: 2.2rem; } h3 { margin: 1.5rem 0 .3rem; font-size: 1rem; }
  .lead { font-size: 1.15rem; } small, .quiet { color: #5a6776; font-weight: normal; }
  .scroll { overflow-x: auto; } table { border-collapse: collapse; width: 100%; }
  th, td { text-align: left; vertical-align: top; padding: .45rem .7rem .45rem 0; border-bottom: 1px solid #dde3ea; }
  td small { display: block; } .examples { table-layout: fixed; min-width: 36rem; overflow-wrap: anywhere; }
  .answers td { white-space: pre-wrap; } .answers th:first-child { width: 20%; }
  .charts { display: flex; flex-wrap: wrap; gap: 1.5rem; } figure { flex: 1 1 22rem; margin: 0; }
  figcaption { font-weight: 600; } svg text { font-size: 12px; fill: #5a6776; } .grid { stroke: #e6ebf0; }
  polyline, .key line { fill: none; stroke-width: 2; } .key { width: 28px; height: 10px; margin-left: .8rem; }
  .m0 { stroke: #0b5fd0; stroke-width: 3; } circle.m0 { fill: #fff; } .m1 { stroke: #b35900; stroke-dasharray: 2 3; }
  .m2 { stroke: #1a7f4b; stroke-dasharray: 7 3; } .m3 { stroke: #6b7785; }
</style>
</head>
<body>
<h1>A replay of your history</h1>
!{var own = report.methods().get(0);}
@if(report.labelled() > 0)
<p class="lead">Your desk knows an earlier answer to ${own.get(Measure.TOP_TEN).total()} of the tickets played. Precedent has it in its top ten for
  <b>${own.get(Measure.TOP_TEN).count()}</b>; keyword search does for ${report.methods().get(1).get(Measure.TOP_TEN).count()}.
  It would have written a note on ${own.get(Measure.SPEAKS).count()} of them, with that answer in its top three on <b>${own.get(Measure.RIGHT).count()}</b>.
  @if(own.get(Measure.SPEAKS_UNLABELLED).total() > 0)It would also have written on ${own.get(Measure.SPEAKS_UNLABELLED).count()} of ${own.get(Measure.SPEAKS_UNLABELLED).total()} tickets with no known answer, which only you can judge.@endif</p>
@endif
@template.replay.scores(columns = report.labelled() > 0 ? report.methods() : report.methods().subList(0, 1))
<ul class="quiet">
  @for(var sentence : report.basis())<li>${sentence}</li>@endfor
</ul>

<h2>The answers</h2>
<p>${report.answers().sentence()}</p>
@if(!report.answers().examples().isEmpty())
<div class="scroll"><table class="examples answers">
  <tr><th>New ticket</th><th>Precedent's first answer</th><th>The answer that it really got</th></tr>
  @for(var pair : report.answers().examples())
  <tr>
    <td>${pair.summary()}<small>${pair.key()}</small></td>
    <td>${pair.offered()}<small>${pair.confirmed() ? "Worked on" : "The answer on"} ${pair.source()}${pair.article() == null ? "" : "; with the article " + pair.article()}</small></td>
    <td>${pair.real()}</td>
  </tr>
  @endfor
</table></div>
@endif

<h2>When to stay silent</h2>
@if(own.curve().size() < 2)
<p class="quiet">There are too few labelled tickets to draw the trade-off.</p>
@else
<p>Each line follows one method from nearly silent to always speaking; higher is better. The ring is where Precedent is set now.<br>
  @for(int i = 0; i < report.methods().size(); i++)
  <svg class="key" aria-hidden="true"><line class="m${i}" x1="0" y1="5" x2="28" y2="5"/></svg> ${report.methods().get(i).name()}
  @endfor
</p>
<div class="charts">
  @for(var chart : ReportPage.CHARTS.subList(0, own.get(Measure.SPEAKS_UNLABELLED).total() > 0 ? 2 : 1))
  <figure>
    <figcaption>${chart.title()}</figcaption>
    <svg viewBox="0 0 450 315" role="img" aria-label="${chart.up()} against: ${chart.across()}">
      @for(int percent = 0; percent <= 100; percent += 20)
      !{long x = ReportPage.left(percent / 100.0); long y = ReportPage.top(percent / 100.0);}
      <line class="grid" x1="${ReportPage.left(0)}" x2="${ReportPage.left(1)}" y1="${y}" y2="${y}"/>
      <text x="${ReportPage.left(0) - 5}" y="${y + 4}" text-anchor="end">${percent}%</text>
      <text x="${x}" y="${ReportPage.top(0) + 17}" text-anchor="middle">${percent}%</text>
      @endfor
      <text x="${ReportPage.left(0.5)}" y="308" text-anchor="middle">${chart.across()}</text>
      <text transform="translate(10 ${ReportPage.top(0.5)}) rotate(-90)" text-anchor="middle">${chart.up()}</text>
      @for(int i = report.methods().size() - 1; i >= 0; i--)
      <polyline class="m${i}" points="${chart.line(report.methods().get(i))}"/>
      @endfor
      @if(own.get(Measure.SPEAKS).count() > 0)
      <circle class="m0" r="6" cx="${ReportPage.left(chart.x().applyAsDouble(own.point()))}" cy="${ReportPage.top(chart.y().applyAsDouble(own.point()))}"/>
      @endif
    </svg>
  </figure>
  @endfor
</div>
@endif

<h2>Fitting to your desk</h2>
<p>${report.fit().verdict()}</p>
@if(!report.fit().comparison().isEmpty())
@template.replay.scores(columns = report.fit().comparison())
@endif

<h2>Examples</h2>
<p class="quiet">Taken at even steps through time, not picked.</p>
@for(var kind : report.examples())
@if(kind.total() > 0)
<h3>${kind.title()} <small>(${kind.some().size()} of ${kind.total()})</small></h3>
<div class="scroll"><table class="examples">
  <tr><th>New ticket</th><th>Precedent's first</th><th>The desk's answer</th></tr>
  @for(var example : kind.some())
  <tr>
    <td>${example.ticket().summary()}<small>${example.ticket().key()}, ${dev.precedent.common.Times.day(example.ticket().created())}</small></td>
    <td>@if(example.first() != null)${example.first().summary()}<small>${example.first().key()}, confidence ${Math.round(100 * example.confidence())}%</small>@endif</td>
    <td>@if(example.rank() == 1)The same@elseif(example.answer() != null)${example.answer().summary()}<small>${example.answer().key()}, ${example.rank() == 0 ? "not in the top ten" : "in place " + example.rank()}</small>@else<span class="quiet">None</span>@endif</td>
  </tr>
  @endfor
</table></div>
@endif
@endfor
</body>
</html>
