@import dev.precedent.console.*
@import dev.precedent.theme.Theme
@param View view
@param ThemePages.Listing page
@template.console.layout(view = view, title = "Themes", content = @`
<div class="title"><div><h1>Themes</h1><p class="quiet">What customers complain about, ranked by the account value of those with an open ticket.</p></div>
  @if(view.isAdmin())<form method="post" action="/themes/propose">@template.console.csrf(view = view)<button>Propose from history</button></form>@endif</div>
<nav class="tabs" aria-label="States">
  @for(var state : java.util.List.of(Theme.Standing.APPROVED, Theme.Standing.PROPOSED, Theme.Standing.REJECTED))
  <a href="/themes?state=${Show.id(state)}" aria-current="${state == page.state() ? "page" : "false"}">${state == Theme.Standing.APPROVED ? "Open problems" : Show.word(state)} <small>${page.counts().getOrDefault(state, 0L)}</small></a>
  @endfor
</nav>
<section class="card">
@if(page.themes().total() == 0)@template.console.empty(title = "No " + Show.id(page.state()) + " themes", hint = "Precedent proposes a theme where several complaints read alike. Once an admin approves it, tickets are tagged and counted here.")@else
<table><thead><tr><th>Theme</th><th class="n">Open value</th><th class="n">Open</th><th class="n">Tickets</th><th class="n">Customers</th><th><span class="hidden">Action</span></th></tr></thead><tbody>
@for(var shown : page.themes().items())
!{var theme = shown.theme(); var sum = shown.rollUp();}
<tr><td><b>${theme.label()}</b>@if(!theme.aliases().isEmpty()) <span class="quiet">also ${String.join(", ", theme.aliases())}</span>@endif
    @for(var key : shown.tickets().stream().limit(3).toList())<small><a class="key" href="${Show.ticket(key)}">${key}</a> ${page.summaries().get(key)}</small>@endfor
    @if(view.isAdmin())<details class="edit"><summary>Rename or merge</summary>
      <form class="row" method="post" action="/themes/rename">@template.console.csrf(view = view, back = true)<input type="hidden" name="label" value="${theme.label()}"><label>New label <input name="to" value="${theme.label()}" required></label><button>Rename</button></form>
      @if(page.approved().stream().anyMatch(label -> !label.equals(theme.label())))
      <form class="row" method="post" action="/themes/merge">@template.console.csrf(view = view, back = true)<input type="hidden" name="label" value="${theme.label()}">
        <label>Merge into <select name="into">@for(var label : page.approved())@if(!label.equals(theme.label()))<option>${label}</option>@endif@endfor</select></label><button data-confirm="Merge the two themes? This cannot be undone.">Merge</button></form>
      @endif</details>@endif</td>
  <td class="n" data-label="Open value"><b>${Show.number(sum.openValue())}</b>@if(sum.unvalued() > 0)<small>${Show.number(sum.unvalued())} without a value</small>@endif</td>
  <td class="n" data-label="Open">${Show.number(sum.open())}</td><td class="n" data-label="Tickets">${Show.number(sum.mentions())}</td><td class="n" data-label="Customers">${Show.number(sum.customers())}</td>
  <td class="act">@if(view.isAdmin())<form method="post" action="/themes/approve">@template.console.csrf(view = view)<input type="hidden" name="back" value="${view.with("state", Show.id(page.state()))}"><input type="hidden" name="label" value="${theme.label()}">
    @if(theme.state() != Theme.Standing.APPROVED)<button>Approve</button> @endif
    @if(theme.state() != Theme.Standing.REJECTED)<button class="plain" formaction="/themes/reject">Reject</button>@endif</form>@endif</td></tr>
@endfor
</tbody></table>
@template.console.pager(view = view, slice = page.themes())
@endif
</section>
`)
