@param String title
@param String hint
<div class="empty"><b>${title}</b><p>${hint}</p></div>
