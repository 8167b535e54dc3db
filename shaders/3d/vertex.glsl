void main() {
  placeVertex(position);
}
