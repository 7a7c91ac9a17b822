"""What every request passes: who asks, their limits, the body, and the reply or problem."""
