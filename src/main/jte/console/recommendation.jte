@import dev.precedent.console.*
@import dev.precedent.advice.Recommendation
@param String title
@param Recommendation advice
<section class="card advice">
  <h2>${title}</h2>
  @for(var part : java.util.List.of(Recommendation.Part.ACTION, Recommendation.Part.WHY, Recommendation.Part.UNDERSTANDING, Recommendation.Part.EXPERIENCE, Recommendation.Part.CONFIDENCE, Recommendation.Part.VERIFY))
  <div class="${Show.id(part)}"><h3>${part.heading()}</h3>
  <ul>
    @for(var claim : advice.parts().getOrDefault(part, java.util.List.of()))
    <li>@if(claim.basis() == Recommendation.Claim.Basis.SUGGESTION)<span class="tag proposed">Language model</span> @endif${dev.precedent.reading.Quote.within(400, Show.without(claim.text(), claim.sources()))} @template.console.sources(names = claim.sources())</li>
    @endfor
  </ul></div>
  @endfor
  @if(advice.model().failure() != null)<p class="quiet">The language model added nothing: ${advice.model().failure().getMessage()}.</p>@endif
</section>
