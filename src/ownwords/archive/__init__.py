"""Earlier years' work: one SQLite file that holds everything, and indexes beside it that can be made again."""
