"""Backups of a SQLite database, and the way back to one.

The folder beside the database holds:

    2026-03-14-213000.json   A backup. It names one copy of each table.
    2026-03-14-213000.db     A backup that is a whole database, such as one that was rescued.
    tables/ID/DIGEST.copy    A copy of one table. It names its pieces.
    tables/ID/DIGEST.gz      A piece: a run of rows.
    tables/ID/DIGEST.blob    A piece: a picture.

A copy or a piece is named by its content and never changes, so backups share whatever they have in
common. Tables share nothing, so deleting one is removing its folder. Removing needs no free room.
"""
