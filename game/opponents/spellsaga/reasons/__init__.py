"""Why a hint is the hint: what sets it apart from its best alternative."""
