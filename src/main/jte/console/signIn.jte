@import dev.precedent.console.*
@param View view
@param SignInPages.SignIn page
@template.console.layout(view = view, title = "Sign in", content = @`
<div class="card narrow">
  <h1 class="brand"><img src="/static/icon.svg" alt="" width="28" height="28">Sign in to Precedent</h1>
  @if(page.error() != null)<p class="message error" role="alert">${page.error()}</p>@endif
  @if(page.singleSignOn())<p><a class="button primary wide" href="/sign-in/team">Sign in with your team's account</a></p>@endif
  <form method="post" action="/sign-in" class="stack">
    @template.console.csrf(view = view)
    <input type="hidden" name="next" value="${page.next()}">
    <label>API token <input type="password" name="token" autocomplete="current-password" required autofocus="${!page.singleSignOn()}"></label>
    <button class="${page.singleSignOn() ? "" : "primary"}">Sign in</button>
  </form>
  <p class="quiet">There is no password. Ask an admin for a token, or run <code>precedent sign-in</code> on the server for a one-time link.</p>
</div>
`)
