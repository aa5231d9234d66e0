"""The defect history screen: filters, clickable charts and a gallery."""
