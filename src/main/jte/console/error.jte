@import dev.precedent.console.*
@param View view
@param String page
@template.console.layout(view = view, title = "That did not work", content = @`
<div class="card"><h1>That did not work</h1><p role="alert">${page}</p><p><a href="/">Go to the overview</a></p></div>
`)
