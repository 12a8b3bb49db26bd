@import dev.precedent.console.*
@param View view
@param dev.precedent.erasure.Receipt page
@template.console.layout(view = view, title = "Customer erased", content = @`
<div class="title"><h1>Customer erased</h1><a href="/customers">Back to customers</a></div>
<section class="card"><h2>Receipt</h2>
  <p>Keep this page: it is shown once. The audit log has its number, <code>${page.id()}</code>, at ${Show.time(page.erased())}. The files are clear once the <a href="/">overview</a> shows nothing pending.</p>
  <table class="counts"><tbody>
    <tr><th scope="row">Tickets</th><td>${page.tickets()}</td></tr>
    <tr><th scope="row">Their comments on other tickets</th><td>${page.comments()}</td></tr>
    <tr><th scope="row">Experiences</th><td>${page.experiences()}</td></tr>
    <tr><th scope="row">Memories</th><td>${page.memories()}</td></tr>
    <tr><th scope="row">Conversations</th><td>${page.conversations()}</td></tr>
    <tr><th scope="row">Callbacks</th><td>${page.callbacks()}</td></tr>
    <tr><th scope="row">Tasks being deleted from Jira</th><td>${page.tasks()}</td></tr>
    <tr><th scope="row">Other notes being written again</th><td>${page.notes()}</td></tr>
    <tr><th scope="row">Prompts</th><td>${page.prompts()}</td></tr>
    <tr><th scope="row">Kept messages</th><td>${page.messages()}</td></tr>
  </tbody></table>
</section>
<section class="card"><h2>What Precedent cannot reach</h2><ul class="items">
  @for(var line : page.remaining())<li>${line}</li>@endfor
  @for(var id : page.namesakes())<li>Another customer of that name was left alone: <a href="${Show.customer(id)}">${id}</a></li>@endfor
</ul></section>
`)
