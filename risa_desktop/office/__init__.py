"""Around the play: guest lists, exports, statistics and rehearsals."""
