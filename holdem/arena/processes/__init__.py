"""What a match needs of the machine: its cores, its clock and its signals."""
