@import dev.precedent.console.*
@import dev.precedent.common.*
@param View view
@param OverviewPages.Overview page
!{var status = page.status(); var load = status.firstLoad();}
@template.console.layout(view = view, title = "Overview", live = status.pending() > 0 || load != null, content = @`
<div class="title">
  <div><h1>Overview</h1>
  <p class="quiet">${view.paused() ? "Paused: Precedent goes on reading, and notes and tasks wait." : Show.id(view.mode()).equals("live") ? "Live: notes and tasks are written." : "Shadow mode: nothing is written to Jira. Activity shows what would be; PRECEDENT_MODE=live turns it on."}</p></div>
  @if(view.isAdmin())
  <form method="post" action="/pause">@template.console.csrf(view = view)<button name="paused" value="${String.valueOf(!view.paused())}" class="${view.paused() ? "primary" : ""}">${view.paused() ? "Resume writing" : "Pause writing"}</button></form>
  @endif
</div>
@if(!status.problems().isEmpty())
<section class="message warning"><h2>${Plural.of(status.problems().size(), "problem")}</h2>
  <ul>@for(var problem : status.problems())<li>${problem}</li>@endfor</ul>
  @if(page.hasAlarm() && view.isAdmin())<form method="post" action="/alarm">@template.console.csrf(view = view)<button>It is mended: clear the alarm</button></form>@endif
</section>
@endif
<div class="tiles">
  <div class="card"><b>${Show.number(status.tickets())}</b>tickets in memory</div>
  <a class="card" href="/callbacks"><b>${Show.number(page.open())}</b>customers to call back</a>
  <a class="card" href="/callbacks?state=proposed"><b>${Show.number(page.proposed())}</b>callbacks to approve</a>
  <a class="card ${status.failed() > 0 ? "alert" : ""}" href="/activity?state=failed"><b>${Show.number(status.failed())}</b>failed messages</a>
</div>
<section class="card sync">
  <h2>Sync</h2>
  @if(load != null)
  <p>First load: ${Show.number(load.read())} of about ${Show.number(load.total())} read, ${Show.number(load.searchable())} searchable${load.eta() == null ? "." : "; done at about " + Show.time(load.eta()) + "."}</p>
  <progress aria-label="First load" max="${Math.max(1, load.total())}" value="${load.searchable()}"></progress>
  @else
  <p>${view.jira().isEmpty() ? "No Jira is connected; tickets come by import, API or Kafka." : page.synced() == null ? "Jira has not been read yet." : "Jira is read up to " + Show.time(page.synced()) + "."}
  ${status.pending() > 0 ? Plural.of(status.pending(), "item") + " pending." : "Nothing is pending."} ${status.problems().isEmpty() ? "No problems." : ""}</p>
  @endif
</section>
@if(status.tickets() == 0 && load == null)
<div class="card">@template.console.empty(title = "Memory is empty", hint = "Set PRECEDENT_JIRA_URL and _PROJECTS to read your desk, or run 'precedent import' with an export.")</div>
@endif
<div class="title"><h2>Does memory help?</h2>
  <nav class="tabs" aria-label="Period"><a href="/" aria-current="${page.weekly() ? "false" : "page"}">30 days</a><a href="/?weekly=true" aria-current="${page.weekly() ? "page" : "false"}">26 weeks</a></nav></div>
<div class="halves">@for(var chart : page.charts())@template.console.chart(chart = chart)@endfor</div>
`)
