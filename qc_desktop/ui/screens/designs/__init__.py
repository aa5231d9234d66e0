"""The designs screen: each recipe's training summary, rules and versions."""
