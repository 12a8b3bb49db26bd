@import dev.precedent.console.*
@param View view
@param ConversationPages.Listing page
@template.console.layout(view = view, title = "Conversations", content = @`
<h1>Conversations</h1>
@if(view.canWork())
<form class="card stack" method="post" action="/conversations">@template.console.csrf(view = view)
  <div class="row">
    <label class="grow">Customer <input name="customer" required placeholder="Name or id; for sales, a new name will do"></label>
    <label>Mode <select name="mode"><option value="support">Support</option><option value="sales">Sales</option></select></label>
    <label class="check"><input type="checkbox" name="forget" value="true"> Memory off</label>
    <button class="primary">Start</button>
  </div>
  <small>A follow-up starts from a callback's “Call now”. ${page.assistant() ? "The assistant answers, and you can step in." : "No language model is set, so you get the brief and talking points, and take the notes."}</small>
</form>
@endif
<section class="card">
@if(page.conversations().total() == 0)@template.console.empty(title = "No conversations yet", hint = "Start one here or from a customer's page. A phone system can post its transcripts to the API.")@else
<table><thead><tr><th>Customer</th><th>Mode</th><th>Started</th><th class="n">Turns</th><th>State</th></tr></thead><tbody>
@for(var talk : page.conversations().items())
!{var ending = talk.ending();}
<tr><td class="lead"><a href="/conversations/${talk.id()}">${talk.customer().name()}</a></td><td>${talk.mode().title()}${talk.memory() ? "" : ", memory off"}</td><td>${Show.time(talk.started())}<small>${talk.startedBy()}</small></td><td class="n" data-label="Turns">${talk.turns().size()}</td>
  <td><span class="tag ${ending == null ? "open" : ""}">${ending == null ? "Under way" : ending.result() != null ? Show.word(ending.result()) : ending.deal() != null ? Show.word(ending.deal()) : "Ended"}</span></td></tr>
@endfor
</tbody></table>
@template.console.pager(view = view, slice = page.conversations())
@endif
</section>
`)
