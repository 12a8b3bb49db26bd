@import dev.precedent.console.*
@import dev.precedent.common.*
@param View view
@param CustomerPages.Listing page
@template.console.layout(view = view, title = "Customers", content = @`
<div class="title"><h1>Customers</h1>
  <form class="row" role="search" action="/customers"><input type="search" name="words" value="${page.words()}" aria-label="Name or id" placeholder="Name or id"><button>Search</button></form></div>
<section class="card">
@if(page.customers().total() == 0)
@template.console.empty(title = page.words().isEmpty() ? "No customers yet" : "Nobody by that name", hint = page.words().isEmpty() ? "They appear with their first support ticket, or from an imported customer list." : "Try a part of the name, or their id in the helpdesk.")
@else
<table>
  <thead><tr><th>Customer</th><th class="n">Account value</th><th class="n">Tickets</th><th class="n">Open</th><th>Last ticket</th></tr></thead>
  <tbody>
  @for(var entry : page.customers().items())
  !{var account = entry.customer().account();}
  <tr><td><a href="${Show.customer(entry.customer().id())}">${entry.customer().name()}</a>@if(account != null && account.tier() != null) <span class="tag">${account.tier()}</span>@endif</td>
    <td class="n" data-label="Account value">${account == null || account.accountValue() == null ? "–" : Show.number(account.accountValue())}</td>
    <td class="n" data-label="Tickets">${Show.number(entry.tickets())}</td><td class="n" data-label="Open">${Show.number(entry.open())}</td>
    <td data-label="Last ticket">${entry.latest() == null ? "–" : Times.day(entry.latest())}</td></tr>
  @endfor
  </tbody>
</table>
@template.console.pager(view = view, slice = page.customers())
@endif
</section>
`)
