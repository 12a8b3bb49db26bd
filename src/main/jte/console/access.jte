@import dev.precedent.console.*
@import dev.precedent.common.*
@param View view
@param AccessPages.Listing page
@template.console.layout(view = view, title = "Access", content = @`
<div class="title"><div><h1>Access</h1><p class="quiet">A token works in the API and MCP, and signs a person in here. Single sign-on is ${page.singleSignOn() ? "on" : "off; PRECEDENT_ACCESS_OIDC_ISSUER turns it on"}.</p></div><a class="button" href="/v3/api-docs">OpenAPI document</a></div>
@if(page.issued() != null)<div class="message" role="status">Copy the token for ${page.issued().details().name()} now. It is not shown again.<code class="secret" id="secret">${page.issued().token()}</code></div>@endif
<form class="card stack" method="post" action="/access">@template.console.csrf(view = view)
  <div class="row">
    <label class="grow">Name <input name="name" required maxlength="255" placeholder="A person or a program"></label>
    <label>Role <select name="role"><option value="viewer">Viewer: reads</option><option value="agent">Agent: also records and calls</option><option value="admin">Admin: everything</option></select></label>
    <label>Bound to a customer <input name="customer" placeholder="Optional"></label>
    <button class="primary">Create a token</button>
  </div>
  <small>Bind the token of any bot that faces a customer: it then gets only what that customer may be told.</small>
</form>
<section class="card">
@if(page.tokens().total() == 0)@template.console.empty(title = "No named tokens yet", hint = "Give each person and program their own, so that the audit log tells them apart and each can be revoked.")@else
<table><thead><tr><th>Name</th><th>Role</th><th>Created</th><th><span class="hidden">Action</span></th></tr></thead><tbody>
@for(var token : page.tokens().items())
<tr><td class="lead"><b>${token.name()}</b></td><td>${Show.word(token.role())}@if(token.customer() != null), bound to <a href="${Show.customer(token.customer())}">${token.customer()}</a>@endif</td><td>${Times.day(token.created())} by ${token.createdBy()}</td>
  <td class="act">@if(token.revoked() != null)<span class="tag">Revoked ${Times.day(token.revoked())}</span>@else<form method="post" action="/access/${token.id()}/revoke">@template.console.csrf(view = view)<button class="plain" data-confirm="Revoke this token? Whatever uses it stops working at once.">Revoke</button></form>@endif</td></tr>
@endfor
</tbody></table>
@template.console.pager(view = view, slice = page.tokens())
@endif
</section>
`)
