// Stands in for a file manager: a drag from this window carries the file that is its argument.
#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QUrl>
#include <QWidget>

namespace {

class DragSource : public QWidget {
 protected:
  void mousePressEvent(QMouseEvent* /*event*/) override {
    auto* cargo = new QMimeData;
    cargo->setUrls({QUrl::fromLocalFile(QApplication::arguments().back())});
    auto* drag = new QDrag(this);
    drag->setMimeData(cargo);
    drag->exec(Qt::CopyAction);
  }
};

}  // namespace

int main(int count, char** arguments) {
  const QApplication application(count, arguments);
  DragSource source;
  source.setFixedSize(100, 100);
  source.show();
  return QApplication::exec();
}
