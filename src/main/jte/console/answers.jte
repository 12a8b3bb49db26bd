@import dev.precedent.console.*
@import dev.precedent.advice.Recommendation
@import dev.precedent.reading.Quote
@import dev.precedent.ticket.Citation
@param Recommendation advice
!{var evidence = advice.evidence(); var close = evidence.offered();}
<section class="card" id="memories">
  <h2>${evidence.confident() ? "Answers" : evidence.answers().isEmpty() && evidence.articles().isEmpty() ? "No precedent" : "Possibly related"}</h2>
  @if(!evidence.confident())<p class="quiet">No past ticket is close enough. Record what you try, and the next agent will have it.</p>@endif
  <ul class="items">
    @for(var fix : close.isEmpty() ? evidence.answers() : close)
    <li>@if(evidence.confident() && !close.contains(fix))<span class="tag">Possibly related</span> @endif<span class="tag ${fix.worked() > 0 ? "success" : fix.partial() > 0 ? "partial" : ""}">${fix.worked() > 0 ? "Worked " + fix.worked() + " of " + fix.tried() : fix.partial() > 0 ? "Helped in part" : "Answered with"}</span>
      @template.console.sources(names = fix.sources().stream().map(Citation::key).limit(8).toList())
      <blockquote class="text">${fix.action()}</blockquote>
      @if(Quote.isCut(fix.action()))<small>Cut; the rest is in <a href="${Show.ticket(fix.sources().get(0).key())}">${fix.sources().get(0).key()}</a>.</small>@endif
      @if(fix.verification() != null)<small>“${fix.verification()}”</small>@endif</li>
    @endfor
    @for(var tried : evidence.alreadyTried())
    <li><span class="tag failure">Failed for this customer</span> ${tried.action()} @template.console.sources(names = tried.sources().stream().map(Citation::key).toList())</li>
    @endfor
    @for(var fix : evidence.avoid().stream().limit(5).toList())
    <li><span class="tag failure">Failed ${fix.failed()} of ${fix.tried()}</span> ${Quote.within(300, fix.action())} @template.console.sources(names = fix.witnesses().stream().map(Citation::key).limit(8).toList())</li>
    @endfor
  </ul>
  @if(!evidence.articles().isEmpty())
  <h3>Articles</h3>
  <ul class="items">
    @for(var article : evidence.articles())
    <li>@if(evidence.confident() && !evidence.closeArticles().contains(article))<span class="tag">Possibly related</span> @endif
      @if(article.url() != null)<a href="${article.url()}" target="_blank" rel="noopener noreferrer">${article.title()} ↗</a>@else${article.title()}@endif
      <small>${!article.linkedOn().isEmpty() ? "Agents keep giving this link" : article.forCustomers() ? "For customers" : "For agents only"}</small></li>
    @endfor
  </ul>
  @endif
  @if(!evidence.precedents().isEmpty())
  <h3>Similar tickets</h3>
  <ul class="items">
    @for(var precedent : evidence.precedents().stream().limit(8).toList())
    <li><a class="key" href="${Show.ticket(precedent.source().key())}">${precedent.source().key()}</a> ${precedent.summary()} <small>${Show.sentence(precedent.standing())}</small></li>
    @endfor
  </ul>
  @endif
</section>
@if(advice.draft() != null)
<section class="card stack" id="draft">
  <h2>A draft reply</h2>
  <label>Edit it, and copy it to the ticket. Precedent never sends it. <textarea rows="8">${advice.draft()}</textarea></label>
</section>
@elseif(!close.isEmpty())
<p class="quiet">There is no draft reply: no agent has written one of these answers to a customer, whole and in public.</p>
@endif
