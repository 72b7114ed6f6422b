# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: initializedcheck=False, auto_pickle=False
"""Saga's rules and searches, compiled. The parts share one module so that C can inline them."""

cimport cython
from libc.math cimport expf, logf, lrintf, sqrtf
from libc.stdint cimport int16_t, int8_t, uint16_t, uint32_t, uint64_t, uint8_t
from libc.stdlib cimport abs as distance, calloc, free, malloc
from libc.string cimport memcpy, memmove, memset

include "basics.pxi"
include "board.pxi"
include "rules.pxi"
include "moves.pxi"
include "scoring.pxi"
include "position.pxi"
include "rollout.pxi"
include "features.pxi"
include "move_features.pxi"
include "network.pxi"
include "fingerprint.pxi"
include "tree.pxi"
include "mcts.pxi"
include "minimax.pxi"
include "learning.pxi"
include "solver.pxi"
