"""Running unattended on a volunteer's laptop."""
