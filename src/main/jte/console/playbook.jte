@import dev.precedent.console.*
@import dev.precedent.common.*
@import dev.precedent.conversation.Playbook
@import dev.precedent.theme.Theme
@param View view
@param Slice<Playbook.Play> page
@template.console.layout(view = view, title = "Playbook", content = @`
<div class="title"><div><h1>Playbook</h1><p class="quiet">What people answered to objections, and whether the deal moved. The assistant uses an answer only once it is approved.</p></div></div>
<section class="card">
@if(page.total() == 0)@template.console.empty(title = "No answers yet", hint = "When a sales conversation ends, each objection and the answer that a person gave appear here.")@else
<table><thead><tr><th>Objection</th><th>Answer</th><th>Record</th></tr></thead><tbody>
@for(var play : page.items())
<tr><td class="lead"><b>${Show.word(play.objection())}</b> <span class="tag ${Show.id(play.state())}">${Show.word(play.state())}</span></td>
  <td>${play.answer()}
    @if(view.isAdmin())<details class="edit"><summary>Review</summary><form class="stack" method="post" action="/playbook/${play.id()}">@template.console.csrf(view = view, back = true)
      <label>Words that any customer may hear <textarea name="answer" rows="3" maxlength="600">${play.answer()}</textarea></label>
      <div class="row"><button class="primary" name="approve" value="true">Approve</button><button name="approve" value="false">Reject</button></div></form></details>@endif</td>
  <td class="why">${Show.sentence(play.record())}<small>Used in ${Plural.of(play.used(), "conversation")}</small></td></tr>
@endfor
</tbody></table>
@template.console.pager(view = view, slice = page)
@endif
</section>
`)
