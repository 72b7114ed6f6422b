"""The sound effects, synthesised from noise and sine waves."""
