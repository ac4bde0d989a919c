"""Attractions: the organiser's own wheel of fortune, quiz or costume prize."""
