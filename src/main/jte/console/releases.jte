@import dev.precedent.console.*
@import dev.precedent.common.*
@import dev.precedent.callback.Callback
@import dev.precedent.release.Release
@param View view
@param ReleasePages.Listing page
!{var draft = page.draft(); var preview = page.preview();}
@template.console.layout(view = view, title = "Releases", content = @`
<h1>Releases</h1>
@if(page.error() != null)<p class="message error" role="alert">${page.error()}</p>@endif
<form class="card stack" method="post" action="/releases"><h2>Whom would a release let us call?</h2>
  @template.console.csrf(view = view)
  <div class="row">
    <label>Version <input name="version" value="${draft.version()}" size="10" required></label>
    <label>Product <input name="product" value="${draft.product()}" size="12" placeholder="Optional"></label>
    <label class="grow">Fixed issues <input name="issues" value="${draft.issues()}" placeholder="Keys, beyond this fix version"></label>
    <label>Fixed themes <input name="themes" value="${draft.themes()}" placeholder="Optional"></label>
  </div>
  <label>Release notes <textarea name="notes" rows="2" placeholder="Optional">${draft.notes()}</textarea></label>
  <div class="row"><button class="${preview == null ? "primary" : ""}">Preview</button>
    @if(preview != null && view.isAdmin())<button class="primary" formaction="/releases/publish" data-confirm="Publish this release, and open its callbacks?">Publish</button>@endif<small>A preview stores nothing.</small></div>
</form>
@if(preview != null)
<section class="card" id="preview"><h2>Preview: ${Plural.of(preview.total(), "ticket")} from customers${preview.total() > preview.matches().size() ? ", the surest " + preview.matches().size() + " shown" : ""}</h2>
  @if(preview.total() == 0)@template.console.empty(title = "It would call nobody", hint = "No customer's ticket is linked to its fixes or reads like them. Check the version and the keys.")@else
  <table><thead><tr><th>Customer</th><th>Complaint</th><th>Fix</th><th>Would be</th></tr></thead><tbody>
  @for(var match : preview.matches())
  !{var grounds = match.grounds();}
  <tr><td class="lead"><a href="${Show.customer(match.customer().id())}">${match.customer().name()}</a></td>
    <td><a class="key" href="${Show.ticket(grounds.ticket())}">${grounds.ticket()}</a> ${Excerpt.of(grounds.complaint(), 130)}</td>
    <td>${Excerpt.of(grounds.fixText(), 130)}<small>${Show.basis(grounds)}</small></td>
    <td class="act"><span class="tag ${match.fate().equals("Opened") ? "open" : match.fate().equals("Proposed") ? "proposed" : ""}">${match.fate()}</span>@if(match.fate().equals("Not called"))<small>In hand, rejected or opted out</small>@endif</td></tr>
  @endfor
  </tbody></table>
  <p class="quiet">Customers who have opted out, or were already told, are left out on publishing.</p>
  @endif
</section>
@endif
<section class="card"><h2>Announced</h2>
@if(page.releases().total() == 0)@template.console.empty(title = "No releases yet", hint = "GitHub, GitLab, Jenkins, Jira or one line of curl in your CI can announce them; or preview one above.")@else
<table><thead><tr><th>Release</th><th>Date</th><th>Callbacks</th><th><span class="hidden">Action</span></th></tr></thead><tbody>
@for(var release : page.releases().items())
!{var counts = page.callbacks().get(release.id());}
<tr><td class="lead"><b>${release.title()}</b> <span class="tag ${Show.id(release.stage())}">${Show.word(release.stage())}</span></td><td>${Times.day(release.releasedAt())}</td>
  <td>@for(var stage : Callback.Stage.values())@if(counts.containsKey(stage))<a class="count" href="/callbacks?state=${Show.id(stage)}&amp;release=${release.id()}">${counts.get(stage)} ${Show.id(stage)}</a> @endif@endfor${counts.isEmpty() ? "None" : ""}</td>
  <td class="act">@if(view.isAdmin() && release.stage() == Release.Stage.SHIPPED)<form method="post" action="/releases/withdraw">@template.console.csrf(view = view)<input type="hidden" name="version" value="${release.version()}"><input type="hidden" name="product" value="${release.product()}">
    <button class="plain" data-confirm="Withdraw this release and its open callbacks?">Withdraw</button></form>@endif</td></tr>
@endfor
</tbody></table>
@template.console.pager(view = view, slice = page.releases())
@endif
</section>
`)
