// A scroll view that asks a data source for the cells in sight, and reuses those that leave it.
#pragma once

#include "cocos_rs/classes/ext/scroll_view.h"

#if COCOS_RS_DIALECT == 2
#include "extensions/GUI/CCScrollView/CCSorting.h"
#endif

namespace cocos_rs {
namespace ext {
using Index = COCOS_RS_MEMBER(ssize_t, unsigned int);
}
}  // namespace cocos_rs

NS_CC_EXT_BEGIN

#if COCOS_RS_DIALECT == 2
enum CCTableViewVerticalFillOrder { kCCTableViewFillTopDown, kCCTableViewFillBottomUp };

class CCTableViewCell : public CCNode, public CCSortableObject {
public:
    void setObjectID(unsigned int index) override { setIdx(index); }
    unsigned int getObjectID() override { return getIdx(); }
#else
class TableViewCell : public Node {
public:
    CREATE_FUNC(TableViewCell)
#endif

    cocos_rs::ext::Index getIdx() const { return _idx; }
    void setIdx(cocos_rs::ext::Index index) { _idx = index; }
    void reset() { _idx = CC_INVALID_INDEX; }

private:
    cocos_rs::ext::Index _idx = CC_INVALID_INDEX;
};

class COCOS_RS_NAMED(TableView);

class COCOS_RS_NAMED(TableViewDelegate) : public COCOS_RS_NAMED(ScrollViewDelegate) {
public:
    virtual void tableCellTouched(COCOS_RS_NAMED(TableView) * table, COCOS_RS_NAMED(TableViewCell) * cell) = 0;
    virtual void tableCellHighlight(COCOS_RS_NAMED(TableView) *, COCOS_RS_NAMED(TableViewCell) *) {}
    virtual void tableCellUnhighlight(COCOS_RS_NAMED(TableView) *, COCOS_RS_NAMED(TableViewCell) *) {}
    virtual void tableCellWillRecycle(COCOS_RS_NAMED(TableView) *, COCOS_RS_NAMED(TableViewCell) *) {}
};

class COCOS_RS_NAMED(TableViewDataSource) {
public:
    virtual ~COCOS_RS_NAMED(TableViewDataSource)() {}
    virtual cocos_rs::ext::Index numberOfCellsInTableView(COCOS_RS_NAMED(TableView) * table) = 0;
    virtual COCOS_RS_NAMED(TableViewCell) *
        tableCellAtIndex(COCOS_RS_NAMED(TableView) * table, cocos_rs::ext::Index index) = 0;
    virtual cocos_rs::Size cellSizeForTable(COCOS_RS_NAMED(TableView) *) { return cocos_rs::Size(); }
    virtual cocos_rs::Size tableCellSizeForIndex(COCOS_RS_NAMED(TableView) * table, cocos_rs::ext::Index) {
        return cellSizeForTable(table);
    }
};

class COCOS_RS_NAMED(TableView) : public COCOS_RS_NAMED(ScrollView), public COCOS_RS_NAMED(ScrollViewDelegate) {
public:
#if COCOS_RS_DIALECT == 2
    using VerticalFillOrder = CCTableViewVerticalFillOrder;
#else
    enum class VerticalFillOrder { TOP_DOWN, BOTTOM_UP };
#endif

    static COCOS_RS_NAMED(TableView) * create() { return create(nullptr, cocos_rs::Size()); }
    static COCOS_RS_NAMED(TableView) * create(COCOS_RS_NAMED(TableViewDataSource) * source, cocos_rs::Size size,
                                              cocos_rs::ext::Node* container = nullptr);

    COCOS_RS_NAMED(TableView)();
    ~COCOS_RS_NAMED(TableView)() override;
    bool initWithViewSize(cocos_rs::Size size, cocos_rs::ext::Node* container = nullptr);

    COCOS_RS_NAMED(TableViewDataSource) * getDataSource() { return COCOS_RS_MEMBER(_dataSource, m_pDataSource); }
    void setDataSource(COCOS_RS_NAMED(TableViewDataSource) * source) {
        COCOS_RS_MEMBER(_dataSource, m_pDataSource) = source;
    }
    COCOS_RS_NAMED(TableViewDelegate) * getDelegate() {
        return COCOS_RS_MEMBER(_tableViewDelegate, m_pTableViewDelegate);
    }
    void setDelegate(COCOS_RS_NAMED(TableViewDelegate) * delegate) {
        COCOS_RS_MEMBER(_tableViewDelegate, m_pTableViewDelegate) = delegate;
    }
    VerticalFillOrder getVerticalFillOrder() { return COCOS_RS_MEMBER(_vordering, m_eVordering); }
    void setVerticalFillOrder(VerticalFillOrder order);

    // It also scrolls back to the start.
    void reloadData();
    void updateCellAtIndex(cocos_rs::ext::Index index);
    void insertCellAtIndex(cocos_rs::ext::Index index);
    void removeCellAtIndex(cocos_rs::ext::Index index);
    // Null if no cell is spare.
    COCOS_RS_NAMED(TableViewCell) * dequeueCell();
    // Null if the row is out of sight.
    COCOS_RS_NAMED(TableViewCell) * cellAtIndex(cocos_rs::ext::Index index);
    void _updateContentSize();

    void scrollViewDidScroll(COCOS_RS_NAMED(ScrollView) * view) override;
    COCOS_RS_TOUCH_OVERRIDES

protected:
    // Those with two underscores measure from the first row, and the others in the container.
    COCOS_RS_MEMBER(long, int) __indexFromOffset(cocos_rs::Point offset);
    COCOS_RS_MEMBER(long, unsigned int) _indexFromOffset(cocos_rs::Point offset);
    cocos_rs::Point __offsetFromIndex(cocos_rs::ext::Index index);
    cocos_rs::Point _offsetFromIndex(cocos_rs::ext::Index index);
    void _moveCellOutOfSight(COCOS_RS_NAMED(TableViewCell) * cell);
    void _setIndexForCell(cocos_rs::ext::Index index, COCOS_RS_NAMED(TableViewCell) * cell);
    void _addCellIfNecessary(COCOS_RS_NAMED(TableViewCell) * cell);
    void _updateCellPositions();

    COCOS_RS_NAMED(TableViewCell) * COCOS_RS_MEMBER(_touchedCell, m_pTouchedCell) = nullptr;
    COCOS_RS_NAMED(TableViewDataSource) * COCOS_RS_MEMBER(_dataSource, m_pDataSource) = nullptr;
    COCOS_RS_NAMED(TableViewDelegate) * COCOS_RS_MEMBER(_tableViewDelegate, m_pTableViewDelegate) = nullptr;
    // A copy of the engine's.
    std::vector<float> COCOS_RS_MEMBER(_vCellsPositions, m_vCellsPositions);
#if COCOS_RS_DIALECT == 2
    VerticalFillOrder m_eVordering = kCCTableViewFillBottomUp;
    Direction m_eOldDirection = kCCScrollViewDirectionNone;
    CCArrayForObjectSorting* m_pCellsUsed = new CCArrayForObjectSorting;
    CCArrayForObjectSorting* m_pCellsFreed = new CCArrayForObjectSorting;
#else
    VerticalFillOrder _vordering = VerticalFillOrder::BOTTOM_UP;
    Direction _oldDirection = Direction::NONE;
    Vector<TableViewCell*> _cellsUsed;
    Vector<TableViewCell*> _cellsFreed;
#endif

private:
    friend struct cocos_rs::ScrollBridge;
};

NS_CC_EXT_END
