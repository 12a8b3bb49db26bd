@import dev.precedent.console.*
@param View view
@param ActivityPages.Log page
@template.console.layout(view = view, title = "Audit log", content = @`
@template.console.activityTabs(view = view, current = "audit")
<section class="card">
@if(page.entries().isEmpty())@template.console.empty(title = "No changes yet", hint = "Each change made in the console, the API or MCP is listed here, with who made it.")@else
<table><thead><tr><th>When</th><th>Who</th><th>What</th></tr></thead><tbody>
@for(var entry : page.entries())<tr><td class="when">${Show.time(entry.at())}</td><td class="lead">${entry.by()} <span class="tag">${entry.role().id()}</span></td><td>${entry.action()} <span class="quiet">${entry.subject()}</span></td></tr>@endfor
</tbody></table>
@if(page.older() != null)<nav class="pager" aria-label="Pages"><a class="button" rel="next" href="${view.with("before", page.older())}">Older</a></nav>@endif
@endif
</section>
`)
