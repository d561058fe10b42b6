"""Sheets, text and paper, and writing them as SVG and PDF."""
