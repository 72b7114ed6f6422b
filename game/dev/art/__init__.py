"""The pictures, drawn as SVG from shared parts."""
