"""An attack, from its declaration through the defence to its effects."""
