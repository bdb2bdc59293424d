"""What `yolo-edge doctor` and `yolo-edge bench` find out about a device."""
