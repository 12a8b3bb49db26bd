@import dev.precedent.console.*
@param View view
@param String title
@param boolean live = false
@param gg.jte.Content content
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Precedent</title>
<link rel="icon" href="/static/icon.svg">
<link rel="stylesheet" href="/static/console.css">
<script src="/static/console.js" type="module"></script>
</head>
<body class="${view.caller() == null ? "alone" : "console"}">
@if(view.caller() != null)
<a class="skip" href="#main">Skip to the page</a>
<header>
  <a class="brand" href="/"><img src="/static/icon.svg" alt="" width="24" height="24">Precedent</a>
  <nav aria-label="Sections">
    @for(var section : view.sections())
    <a href="${section.path()}" aria-current="${view.isIn(section) ? "page" : "false"}">${section.title()}</a>
    @endfor
    @if(view.demo())<a href="${view.jira()}" target="_blank" rel="noopener">Simulated Jira ↗</a>@endif
  </nav>
  <form class="who" method="post" action="/sign-out">
    @template.console.csrf(view = view)
    <span class="tag ${view.paused() ? "bad" : Show.id(view.mode())}">${view.paused() ? "Paused" : Show.word(view.mode())}</span>
    <span class="name">${view.caller().name()}@if(!view.caller().name().equals(view.caller().role().id())) <small>${view.caller().role().id()}</small>@endif</span>
    <button class="plain">Sign out</button>
  </form>
</header>
@endif
<main id="main" tabindex="-1" data-live="${live ? "on" : "off"}">
@if(view.message() != null)
<p class="message ${view.message().error() ? "error" : ""}" role="${view.message().error() ? "alert" : "status"}" data-once>${view.message().text()}</p>
@endif
${content}
</main>
</body>
</html>
