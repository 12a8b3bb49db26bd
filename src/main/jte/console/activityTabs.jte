@import dev.precedent.console.*
@param View view
@param String current
<h1>Activity</h1>
<nav class="tabs" aria-label="Kinds">
  @for(var tab : java.util.List.of(new View.Section("shadow", "Would have written"), new View.Section("sent", "Written"), new View.Section("pending", "Waiting"), new View.Section("failed", "Failed")))
  <a href="/activity?state=${tab.path()}" aria-current="${tab.path().equals(current) ? "page" : "false"}">${tab.title()}</a>
  @endfor
  @if(view.isAdmin())<a href="/activity/audit" aria-current="${current.equals("audit") ? "page" : "false"}">Audit log</a>@endif
</nav>
