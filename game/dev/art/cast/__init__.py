"""Those who recur through the story of Spell Saga. The cast knows no deck."""
