from api.http.terminal.tables import draw_hand, draw_table

__all__ = ["draw_hand", "draw_table"]
