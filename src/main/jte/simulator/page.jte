@param java.util.List<dev.precedent.simulator.Browser.Group> groups
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Simulated Jira</title>
<style>
  body { font: 15px/1.5 system-ui, sans-serif; color: #172b4d; background: #f4f5f7; margin: 0; overflow-wrap: anywhere; }
  header { background: #172b4d; color: #fff; padding: .8rem 1.2rem; } header a { color: #fff; font-weight: 600; }
  main { max-width: 52rem; margin: 0 auto; padding: 0 1rem 2rem; } h3 { margin: 0; }
  article { background: #fff; border: 1px solid #dfe1e6; border-radius: 6px; padding: 1rem 1.2rem; margin-bottom: 1rem; }
  p { white-space: pre-wrap; margin: .4rem 0; } small { color: #505f79; }
  section { border-top: 1px solid #dfe1e6; padding: .6rem .8rem; margin-top: .6rem; } .internal { background: #fffae6; }
</style>
</head>
<body>
<header><a href="/">Simulated Jira</a> &nbsp; A stand-in for the demo, and no product of Atlassian's.</header>
<main>
@for(var group : groups)
<h2>${group.title()}</h2>
@for(var issue : group.issues())
<article>
  <small><a href="/browse/${issue.key()}">${issue.key()}</a> · ${issue.status()}</small>
  <h3>${issue.summary()}</h3>
  <p>${issue.description()}</p>
  @for(var comment : issue.comments())
  <section class="${comment.internal() ? "internal" : ""}"><small>${comment.author()} · ${comment.internal() ? "Internal note" : "Public"}</small><p>${comment.text()}</p></section>
  @endfor
</article>
@else
<p>There is none.</p>
@endfor
@endfor
</main>
</body>
</html>
