"""The one landscape under Saga's table: six strongholds, their wall and the field before it."""
